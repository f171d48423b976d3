from tests.cogs.test_admin import admin  # noqa: F401
