import json
import re
from html import unescape

import pytest

from tests.browser import CHROMIUM, chromium
from tests.replays import AWKWARD, awkward_hands
from tests.support import run

needs_chromium = pytest.mark.skipif(not CHROMIUM, reason="no chromium is installed to run the page")

USER = """<script>
const seen = {};
const text = (selector) => [...document.querySelectorAll(selector)].map((each) => each.textContent.trim());
const press = (key) => dispatchEvent(new KeyboardEvent("keydown", { key }));
const now = () => text("#log .current")[0];
const click = (id) => document.getElementById(id).click();
%s
setTimeout(() => {
  seen.later = now();
  click("start");
  document.body.textContent = "SEEN" + JSON.stringify(seen) + "SEEN";
}, 3000);
</script>"""


def page(tmp_path, *options):
    target = tmp_path / "page.html"
    assert run("replay", awkward_hands(tmp_path), "--html", target, *options).exit_code == 0
    return target


def seen_by_a_user(target, script):
    with target.open("a", encoding="utf-8") as file:
        file.write(USER % script)
    options = "--dump-dom", "--virtual-time-budget=5000", "--enable-logging=stderr"
    result = chromium(target.as_uri(), *options)
    assert [line for line in result.stderr.splitlines() if ":CONSOLE" in line] == []
    return json.loads(unescape(result.stdout.split("SEEN")[1]))


def test_the_page_refers_to_nothing_outside_itself(tmp_path):
    html = page(tmp_path).read_text(encoding="utf-8")
    assert not re.search(r"https?:|@import|url\(|<script src|innerHTML", html)
    assert html.count("</script>") == 2 and "default-src 'none'" in html


@needs_chromium
def test_it_steps_by_key_button_and_autoplay_and_shows_names_as_text(tmp_path):
    seen = seen_by_a_user(
        page(tmp_path),
        """
        seen.names = text(".seat .name");
        seen.images = document.images.length;
        press("ArrowRight"); click("forward"); click("back"); seen.stepped = now();
        for (let i = 0; i < 40; i++) press("ArrowRight");
        seen.last = now();
        press("Home"); press("ArrowDown"); press("ArrowDown"); press("ArrowDown");
        seen.board = text(".board .card b"); seen.pots = text(".pot .working");
        seen.hands = text("#picker option");
        const picker = document.getElementById("picker");
        picker.value = 1; picker.dispatchEvent(new Event("change"));
        click("finding");
        seen.finding = text("#caption .finding b");
        seen.beside = text("#source .line.current code, #source .line.current + .finding b");
        click("start"); click("play");
        """,
    )
    assert len(seen["names"]) == 10 and set(AWKWARD.values()) < set(seen["names"])
    assert seen["images"] == 0
    assert (seen["stepped"], seen["last"]) == ("Everyone antes 25", "Verdict: clean")
    assert seen["board"] == ["Q", "9", "4", "7", "K"] and seen["pots"][1] == "= 2 × 2000"
    assert seen["hands"] == ["1. Hand 700200 (clean)", "2. Hand 700100 (faulty)"]
    assert seen["finding"] == ["error: wrong-call-amount"]
    assert seen["beside"] == ["</script><!--: calls $12", "error: wrong-call-amount"]
    assert seen["later"].startswith("</script><!-- is dealt")


@needs_chromium
def test_hide_keeps_cards_and_result_off_the_screen_until_the_end(tmp_path):
    seen = seen_by_a_user(
        page(tmp_path, "--hide", "--hand", "700200"),
        """
        const look = () => [text(".hole .card b").join(""), document.body.innerText];
        press("ArrowDown"); seen.flop = look();
        press("End"); seen.end = look();
        """,
    )
    assert seen["flop"][0] == "QQ" and not re.search("clean|collected|Showdown", seen["flop"][1])
    assert seen["end"][0] == "QQJ10" and "collected 6350" in seen["end"][1]
