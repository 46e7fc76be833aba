"""Telling the editor which language the players get, and why."""

from cardsmith.games.language import Language, language_codes, load_language
from cardsmith.project.workspace import Workspace
from cardsmith.words.catalogue import sentence


def language_said(project: Workspace, language: Language, told: bool = True) -> tuple[str, str]:
    """Its code, and a sentence. With no deck at hand, it cannot have been `told` from one."""
    if asked := project.settings.asked_language:  # a deck holds its code, but not its name
        key, language = "given", load_language(project.name_or_path(asked))
    elif language.code.partition("-")[0] not in language_codes():
        key = "none"
    else:
        key = "told" if told else "usual"
    return language.code, sentence(f"settings.language_{key}", name=language.name)
