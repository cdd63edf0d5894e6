# Built by `npm run build`, which bundles the scripts and styles first.
site_name: Reduct Lab
site_description: Learn, teach and compute attribute reduction, in the browser.
docs_dir: site
site_dir: dist/site
use_directory_urls: false

theme:
  name: material
  custom_dir: theme
  font: false
  logo: assets/logo.svg
  favicon: assets/logo.svg
  features:
    - content.code.copy
    - navigation.footer
    - navigation.indexes
    - navigation.sections
    - navigation.tabs
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: { icon: material/weather-night, name: Switch to dark mode }
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: { icon: material/weather-sunny, name: Switch to light mode }

hooks:
  - tools/hooks/assets.py
  - tools/hooks/formulas.py
  - tools/hooks/scope.py

plugins:
  - i18n:
      docs_structure: folder
      reconfigure_search: false
      languages:
        - { locale: en, name: English, default: true }

markdown_extensions:
  - admonition
  - attr_list
  - def_list
  - footnotes
  - md_in_html
  - tables
  - pymdownx.arithmatex: { generic: true }
  - pymdownx.details
  - pymdownx.highlight
  - pymdownx.superfences
  - toc:
      permalink: true
      toc_depth: 3
      slugify: !!python/object/apply:pymdownx.slugs.slugify { kwds: { case: lower } }

validation:
  anchors: warn
