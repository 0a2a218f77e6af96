"""What a page can hold, one module each. A module owns its keys, checks and form fields.

- A kind of block subclasses `BlockKeys`, and is printed by templates/blocks/MODULE.html.
- A part of a playbook subclasses `PlaybookPart`, and is printed by templates/lists/NAME.html.

Nothing lists them: `Block` and `Playbook` are put together from the modules that are here.
"""
