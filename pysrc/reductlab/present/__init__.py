"""What readers see: blocks of rich text, and their forms as text, LaTeX and Markdown."""
