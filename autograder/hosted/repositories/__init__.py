"""From students' git repositories to a folder that `autograder grade` reads."""
