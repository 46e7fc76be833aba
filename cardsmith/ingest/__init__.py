"""From a spreadsheet to cells, from cells to questions, and from questions to cards."""
