"""How results are worded and shown: in the terminal, in Markdown and in HTML."""
