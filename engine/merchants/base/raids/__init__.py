"""Raids on merchants, and the steps that every raid shares."""
