"""Tasks that make their own environment: `nox`, or `nox -s check -- ASSIGNMENT -q QUESTION`."""

import nox

nox.options.sessions = ["check"]
nox.options.reuse_existing_virtualenvs = True


@nox.session
def check(session: nox.Session) -> None:
    """Run the public checks, and show the points so far."""
    session.install("-e", ".")
    session.run("autograder", "check", *session.posargs)


@nox.session
def tests(session: nox.Session) -> None:
    """Run the public checks and your own tests with pytest."""
    session.install("-e", ".")
    session.run("pytest", *session.posargs)


@nox.session
def submit(session: nox.Session) -> None:
    """Check an assignment, and pack it to hand in."""
    session.install("-e", ".")
    session.run("autograder", "submit", *session.posargs)
