"""Every page on the smallest phone, in the made-up language and in each real one."""

import pytest

from browser.looks import faults_of_fit, faults_of_wording
from browser.phone import SMALL_PHONE
from browser.tour import TOURS
from helpers import TRANSLATIONS
from made_up import MADE_UP

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("language", [MADE_UP, *TRANSLATIONS])
@pytest.mark.parametrize("stops", TOURS)
def test_no_english_is_left_and_nothing_is_cut_off(server, phone, stops, language):
    page = phone(SMALL_PHONE, locale=language)
    faults = {stop: faults_of_fit(page) + faults_of_wording(page) for stop in stops(page, server)}
    assert {stop: found for stop, found in faults.items() if found} == {}


def test_each_phone_reads_its_own_language_until_another_is_chosen(server, phone):
    table = server.open("pokemon", seed=1)
    german, french = (phone(locale=code).join(table.link) for code in ("de-AT", "fr-CA"))
    german.play(table.game(), table.good_move())
    for page, logged in ((german, "Glumanda schiebt"), (french, "Salamèche pousse")):
        page.press("Log")
        page.sees("dialog", logged)
        page.press("Close")
    french.press("Settings")
    french.page.get_by_label("Langue").select_option(label="Español")
    french.sees(".banner", "Turno de Charmander")
    french.page.reload()
    french.sees('html[lang="es"] [data-seat="1"]', "Tú")
    german.sees(".banner", "Du bist dran")
    phone(locale="ja").join(table.watch_link).sees(".banner", "Charmander’s turn")
