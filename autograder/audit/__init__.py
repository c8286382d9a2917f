"""The audit: it tests the checks, with solutions that are known to be right or wrong."""
