"""What a subject is made of: tasks, figures, examples, questions and the parts of a page."""
