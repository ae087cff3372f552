"""The answer key: `lesson_<n>.exercises()` gives a lesson's exercises by name. No notebook holds it."""
