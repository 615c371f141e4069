from tilework.database import Database as Database  # TRANSITIONAL: tilework.database.Database
