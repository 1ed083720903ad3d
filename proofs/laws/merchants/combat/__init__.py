"""The laws of battles."""
