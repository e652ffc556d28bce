from chalker import Match

DAY = 86_400
JUNE = 1_750_000_000  # The 15th, in 2025.


def played(game, players, actions, at=JUNE, **options):
    match = Match(game, players, **options)
    for action in actions.split():
        match.play(action, at=at)
    return match


def beats(winner, loser, at=JUNE, **options):
    """One leg of 301, in which the winner throws a 180 and finishes 121, and the loser scores 60."""
    return played("X01_301", [winner, loser], "V180 V60 T20 T7 D20", at, legs_to_win=1, **options)


def save(chalker, *matches):
    folder = chalker.home / "saves"
    folder.mkdir(parents=True, exist_ok=True)
    files = [folder / f"{match.id}.json" for match in matches]
    for file, match in zip(files, matches, strict=True):
        file.write_text(match.dumps())
    return files
