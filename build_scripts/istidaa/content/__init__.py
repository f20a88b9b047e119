"""Reads lessons, exercises and the glossary into plain data."""
