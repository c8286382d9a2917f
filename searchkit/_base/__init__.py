"""What every other part uses: the manifest, result records, plain data, text and errors."""
