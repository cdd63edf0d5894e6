"""Shows a page that exists only in Chinese on the English site too, with its pictures.

The i18n plugin does the reverse by itself.
"""

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import CombinedEvent, event_priority
from mkdocs.structure.files import File, Files
from mkdocs_static_i18n.folder import create_i18n_file  # type: ignore[import-untyped]

_lacking: dict[str, File] = {}


# Before the plugin drops the other language's files.
@event_priority(50)
def _find(files: Files, **_: object) -> None:
    twins = {f"en/{file.src_uri[3:]}": file for file in files if file.src_uri.startswith("zh/")}
    _lacking.clear()
    _lacking.update({name: file for name, file in twins.items() if name not in files.src_uris})


@event_priority(-150)
def _add(files: Files, config: MkDocsConfig) -> None:
    if config.theme["language"] != "en":
        return
    for name, chinese in _lacking.items():
        stand_in = File(name, config.docs_dir, config.site_dir, config.use_directory_urls)
        borrowed = create_i18n_file(stand_in, "en", "en", ["en", "zh"], config)
        borrowed.abs_src_path, borrowed.locale = chinese.abs_src_path, "zh"
        borrowed.alternates["zh"] = chinese
        files.append(borrowed)


on_files = CombinedEvent(_find, _add)
