"""The board in the browser, as a student runs it."""

import functools
import http.client
import os
import signal
import subprocess
import sys
from contextlib import closing, contextmanager
from urllib.parse import urlsplit

import pytest


@contextmanager
def served(folder, *arguments):
    quiet = os.environ | {"BROWSER": "true"}  # a program that opens nothing
    command = [sys.executable, *arguments, "--browser"]
    # As in a terminal. A job in the background, such as CI's, hands down an ignored Ctrl-C.
    heed = functools.partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    options = {"cwd": folder, "env": quiet, "text": True, "preexec_fn": heed}
    with subprocess.Popen(command, stdout=subprocess.PIPE, **options) as run:
        try:
            yield run.stdout.readline().split()[1]
        finally:
            run.send_signal(signal.SIGINT)
            try:
                run.wait(20)
            finally:
                run.kill()


@pytest.fixture
def page(browser):
    with browser.new_context(viewport={"width": 390, "height": 800}) as context:
        yield context.new_page()


def status_once_it_has_moved(page):
    page.wait_for_selector("[role=status]:text-matches('Your move|win|draw|again|forfeits')")
    return page.inner_text("[role=status]")


def play_the_first_free_cell(page):
    while (status := status_once_it_has_moved(page)).startswith("Your move"):
        pieces = page.locator(".board [class*=side]").count()
        page.locator(".board button").first.press("Enter")
        page.locator(".board [class*=side]").nth(pieces).wait_for()
    return status


@pytest.mark.parametrize(
    ("name", "program", "words"),
    [
        ("tic_tac_toe", ["experiment.py", "--depth", "4"], "to X, at depth 4"),
        ("connect_four", ["play.py", "--budget", "60"], "expansions: "),
        ("connect_four", ["play.py", "mcts", "--budget", "150"], "playouts: "),
    ],
)
def test_a_whole_game_is_played_with_the_keyboard(solved, page, name, program, words):
    with served(solved(name), *program) as address:
        page.goto(address)
        status_once_it_has_moved(page)
        page.click("text=New game as O")
        page.wait_for_selector("text=Your move, as O.")
        status = play_the_first_free_cell(page)
        crosses, noughts = (page.locator(f".board .side-{n}").count() for n in (0, 1))
        assert status in (["Your code wins.", "It is a draw."] if crosses > noughts else
                          ["You win.", "It is a draw."])  # fmt: skip
        assert page.locator("details").count() == page.locator(".chosen").count() == crosses
        assert words in page.locator("details").last.text_content()
        assert page.evaluate("document.documentElement.scrollWidth") <= 390
        page.reload()
        assert status_once_it_has_moved(page) == status


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("raise NotImplementedError", "The game needs your deepening_move."),
        ("return '<b>x</b>'", "it returned '<b>x</b>', which is not a move."),
        ("raise KeyError('<b>x</b>')", "KeyError: '<b>x</b>'"),
    ],
)
def test_code_that_fails_to_move_is_told_so(solved, page, body, said):
    folder = solved("connect_four")
    with (folder / "connect_four.py").open("a") as file:
        file.write(f"\ndef deepening_move(game, state, budget):\n    {body}\n")
    with served(folder, "play.py", "--second") as address:
        page.goto(address)
        status_once_it_has_moved(page)
        assert said in page.inner_text("body")
        assert page.locator(".board button").count() == 0


def test_it_answers_only_at_its_own_address(solved):
    with served(solved("tic_tac_toe"), "experiment.py") as address:
        url = urlsplit(address)
        assert url.hostname == "127.0.0.1"

        def ask(method, path, body=None, **headers):
            with closing(http.client.HTTPConnection(url.hostname, url.port)) as connection:
                connection.request(method, path, body, headers)
                reply = connection.getresponse()
                return reply.status, reply.read()

        assert [ask("GET", path)[0] for path in (url.path, "/", "/README.md")] == [
            200,
            403,
            403,
        ]
        assert ask("POST", url.path, "{}", Host="elsewhere.example")[0] == 403
        assert [ask("POST", url.path, junk)[0] for junk in ("[", '{"move": "x"}')] == [400, 400]
        move = '{"turn": 1, "move": [4]}'
        assert b'"....X...."' in ask("POST", url.path, move)[1]
        ask("POST", url.path, '{"turn": 2, "think": true}')
        assert ask("POST", url.path, move.replace("4", "8")) == ask("POST", url.path, "{}")
