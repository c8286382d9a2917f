"""`autograder submit`: the student's command, for an instructor who tries out a release."""

from searchkit import cli

command = cli.main.commands["submit"]
