import pytest

from tests.support import SAMPLES, amounts, audit_all, audit_one, errors

SAMPLE = (SAMPLES / "rooms" / "pokerstars_es.txt").read_text(encoding="utf-8")
CASH, WALK = SAMPLE.split("\n\n\n")


def clean_net(text):
    report = audit_one(text)
    assert (report.verdict, report.findings) == ("clean", [])
    return amounts(report.net)


def test_a_cash_hand_with_awkward_names():
    assert clean_net(CASH) == {"Marta": "18.25", "sevenfolds": "-0.25", "Big T (host)": "-20"}
    hand = audit_one(CASH).hand
    assert (hand.site, hand.time, hand.currency) == ("pokerstars", "2025-02-14 15:03:10", "€")


def test_a_rake_free_walk_with_antes_that_start_mid_file():
    assert [report.verdict for report in audit_all(SAMPLE)] == ["clean", "clean"]
    assert clean_net(WALK) == {"Marta": "-60", "Iñigo": "70", "Rocío": "-10"}


def test_decimal_commas_and_spaced_thousands():
    commas = CASH.replace(".25", ",25").replace(".50", ",50").replace("62.40", "412,05")
    assert clean_net(commas) == clean_net(CASH)
    assert clean_net(WALK.replace("2750", "2 750")) == clean_net(WALK)


def test_a_missed_small_blind_is_dead_money():
    text = CASH.replace("*** CARTAS", "Marta: pone la ciega pequeña 0.25 €\n*** CARTAS")
    assert clean_net(text.replace("38.25", "38.50").replace("40.25", "40.50"))["Marta"] == "18.25"


def test_three_tied_winners_of_several_pots():
    text = """
        Mano n.º 7 de PokerStars:  Hold'em No Limit (1 €/2 €) - 14-02-2025 21:03:10 CET
        Mesa "Almendro" 6-max El asiento n.º 1 es el botón
        Asiento 1: Ana (30 € en fichas)
        Asiento 2: Bea (60 € en fichas)
        Asiento 3: Ciro (60 € en fichas)
        Bea: pone la ciega pequeña 1 €
        Ciro: pone la ciega grande 2 €
        Ana: sube 28 € a 30 € y está all-in
        Bea: sube 30 € a 60 € y está all-in
        Ciro: iguala 58 € y está all-in
        *** FLOP *** [Ts Jd Qc]
        *** TURN *** [Ts Jd Qc] [Kh]
        *** RIVER *** [Ts Jd Qc Kh] [As]
        Bea: muestra [2c 2d] (escalera, de diez a as)
        Ciro: muestra [3c 3d] (escalera, de diez a as)
        Bea se lleva 30 € del bote secundario
        Ciro se lleva 30 € del bote secundario
        Ana: muestra [4c 4d] (escalera, de diez a as)
        Bea se lleva 29 € del bote principal
        Ciro se lleva 29 € del bote principal
        Ana se lleva 29 € del bote principal
        Bote total 150 € Bote principal 87 €. Bote secundario 60 €. | Comisión 3 €
    """
    assert set(clean_net(text).values()) == {"-1"}


@pytest.mark.parametrize(
    ("old", "new", "rule"),
    [
        ("*** RESUMEN", "Marta se lleva 38.25 € del bote\n*** RESUMEN", "wrong-payout"),
        ("[Qc Jc] (pareja de damas)", "[Qc Jc] (trío de damas)", "wrong-hand-description"),
        ("as kicker", "rey kicker", "wrong-hand-description"),
        ("sube 1 €", "sube 2 €", "raise-misstated"),
    ],
)
def test_faults(old, new, rule):
    assert errors(audit_one(CASH.replace(old, new))) == [rule]


def test_a_log_saved_mid_hand_is_incomplete():
    lines = CASH.splitlines(keepends=True)
    totals = next(i for i, line in enumerate(lines) if line.startswith("Bote total"))
    assert {audit_one("".join(lines[:cut])).verdict for cut in range(1, totals)} == {"incomplete"}
