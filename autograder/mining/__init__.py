"""Mining: make faulty solutions from right ones, and search for the cases that expose them."""
