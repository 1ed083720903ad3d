"""Questions about the rules: odds, what would have to differ, the audit, and examples of disputes."""
