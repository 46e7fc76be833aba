"""Pictures and formulas, in the forms that several stages need."""
