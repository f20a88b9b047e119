"""Runs and grades learners' code, and explains its errors in Arabic."""
