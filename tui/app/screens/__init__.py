"""The screens of the table. They hold no rules."""
