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
    command = [sys.executable, *arguments]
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
    with served(solved(name), *program, "--browser") as address:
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
    with served(folder, "play.py", "--second", "--browser") as address:
        page.goto(address)
        status_once_it_has_moved(page)
        assert said in page.inner_text("body")
        assert page.locator(".board button").count() == 0


def test_it_answers_only_at_its_own_address(solved):
    with served(solved("tic_tac_toe"), "experiment.py", "--browser") as address:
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


def test_a_whole_game_of_baroque_chess_is_played_with_two_clicks_a_move(solved, page):
    with served(solved("baroque_chess"), "play.py", "--budget", "3") as address:
        page.goto(address)
        played = 0
        while (status := status_once_it_has_moved(page)).startswith("Your move"):
            with page.expect_response(lambda reply: "think" not in (reply.request.post_data or "")):
                if page.is_visible("#pass"):
                    page.click("#pass")
                else:
                    page.locator(".board button").first.click()
                    page.locator(".board button:not(.held)").last.click()
            played += 1
            page.wait_for_function(
                "n => document.querySelectorAll('details').length >= n || /win|draw/.test("
                "document.querySelector('[role=status]').textContent)",
                arg=played,
            )
        assert status in ("You win.", "Your code wins.", "It is a draw.")
        assert played >= page.locator("details").count() > 1
        assert "for White" in page.locator("details").last.text_content()
        assert page.evaluate("document.documentElement.scrollWidth") <= 390


def test_pictures_are_bred_from_the_favourites(solved, page):
    with served(solved("genetic_art"), "breed.py", "--seed", "1") as address:
        page.goto(address)
        page.wait_for_selector("text=Generation 1.")
        pictures = page.locator(".gallery img")
        first = [each.get_attribute("src") for each in pictures.all()]
        for place in (3, 7):
            page.locator(".gallery button").nth(place).click()
        page.click("#breed")
        page.wait_for_selector("text=Generation 2.")
        second = [each.get_attribute("src") for each in pictures.all()]
        assert (len(set(first)), len(set(second))) == (12, 12)
        assert second[:2] == [first[3], first[7]]
        assert page.evaluate("document.documentElement.scrollWidth") <= 390
        page.click("#back")
        page.wait_for_selector("text=Generation 1.")
        assert [each.get_attribute("src") for each in pictures.all()] == first
