from chalker import SaveError
from chalker.cli.arguments import JsonLines, Presets, SaveName, Table
from chalker.cli.claims import claim
from chalker.cli.live import play_live
from chalker.cli.perfect import adviser_for
from chalker.cli.saves import find_save, new_save, open_save, read_save_text
from chalker.cli.scoreboard import print_match
from chalker.cli.terminal import note
from chalker.core.json_reader import split_document
from chalker.core.save import is_ours


def resume(save: SaveName = None, presets: Presets = None, table: Table = None, as_json: JsonLines = False) -> None:
    """Go on with a saved match, with its whole undo history."""
    file = find_save(save)
    match = open_save(file, presets)
    if "notice" in match.view():
        print_match(match, as_json)
        raise SaveError(f"{file} can be shown but not played on; it is left as it is", code="read-only")
    if not is_ours(split_document(read_save_text(file))[0]):
        note(f"{file} is another program's save. It is left as it is, and the match goes on in a new one.")
        with new_save(match.view()["game"]) as ours:
            play_live(match, ours, adviser_for(match, table), as_json)
        return
    with claim(file, new=False):
        match = open_save(file, presets)  # Whoever held the claim before may have played on meanwhile.
        play_live(match, file, adviser_for(match, table), as_json)
