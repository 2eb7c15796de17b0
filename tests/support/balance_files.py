"""Balance files in the shapes that other bots keep. In each, Ana has 1,234.5 chips on this server and Ben 12,000."""

import json

from bot.features.imports.files.reading import Choice

ANA, BEN, HERE, AWAY = 123456789012345678, 1234567890123456789, 305129477627969547, 297910194841583617


def filled(text):
    for name, value in {"ANA": ANA, "BEN": BEN, "HERE": HERE, "AWAY": AWAY}.items():
        text = text.replace(name, str(value))
    return text


def _as_text(**value):
    return json.dumps(json.dumps(value))


GUESSED = {
    "UnbelievaBoat": """[{"rank": "1", "user_id": "ANA", "cash": -0.5, "bank": 1235, "total": 1234.5},
        {"rank": "2", "user_id": "BEN", "cash": 0, "bank": 12000, "total": 12000}]""",
    "UnbelievaBoat, a page": """{"users": [{"user_id": "ANA", "cash": 1234.500, "bank": 0, "total": 1234.500},
        {"user_id": "BEN", "cash": 0, "bank": 12000, "total": 12000}], "page": 1, "total_pages": 1, "total": 2}""",
    "Red": """{"384734293238749": {"GLOBAL": {"schema_version": 1},
        "GUILD": {"HERE": {"currency": "credits", "default_balance": 100}},
        "MEMBER": {"AWAY": {"ANA": {"balance": 7}}, "HERE": {"ANA": {"name": "a", "balance": 1234.5, "created_at": 1},
        "BEN": {"name": "b", "balance": 12000}}}}}""",
    "Red, global": """{"384734293238749": {"USER": {"ANA": {"balance": 1234.5}, "BEN": {"balance": 12000}}}}""",
    "a map": """\ufeff{"ANA": 1234.5, "BEN": 12000}""",
    "a map, pasted": """```json\n// ours\n{"ANA": 1234.5, "BEN": 12000}\n```""",
    "maps apart": """{"wallet": {"ANA": -0.5, "BEN": 12000}, "bank": {"ANA": 1235}, "xp": {"ANA": 9}}""",
    "mainbank.json": """{"ANA": {"wallet": 234.5, "bank": 1000, "bag": [{"item": "pc", "amount": 2}]},
        "BEN": {"wallet": null, "bank": 12000}}""",
    "discord-economy-super": """{"AWAY": {"shop": [{"id": 1, "name": "hat", "price": 5}], "settings": {"daily": 9},
        "ANA": {"money": 234.5, "bank": 1000, "dailyCooldown": 1700000000000, "inventory": []},
        "BEN": {"money": 0, "bank": 12000}}}""",
    "quick.db 7": """[{"ID": "money_HERE_ANA", "data": 234.5}, {"ID": "daily_HERE_ANA", "data": 1700000000000},
        {"ID": "bank_HERE_ANA", "data": 1000}, {"ID": "money_AWAY_BEN", "data": 7}, {"ID": "prefix_HERE", "data": "!"},
        {"ID": "money_HERE_BEN", "data": 12000}]""",
    "the user first": """[{"id": "money_ANA_AWAY", "value": 1234.5}, {"id": "money_BEN_AWAY", "value": 12000}]""",
    "two ids run together": """{"ANAHERE": {"money": 1234.5}, "ANAAWAY": {"money": 7}, "BENHERE": {"money": 12000}}""",
    "quick.db 9": """[{"id": "HERE", "value": {"logChannel": "AWAY"}}, {"id": "ANA", "value": {"coins": 1234.5}},
        {"id": "BEN", "value": {"coins": 12000, "partner": {"id": "ANA"}}}]""",
    "quick.db's table": '''ID,json\nmoney_ANA,1234.5\ndaily_ANA,1700000000000\nmoney_BEN,12000\nafk_BEN,"""out"""''',
    "quickmongo": """[{"_id": {"$oid": "5f1"}, "ID": "cash_ANA", "data": 1234.5, "createdAt": 1, "__v": 0},
        {"_id": {"$oid": "5f2"}, "ID": "cash_BEN", "data": 12000, "createdAt": 2, "__v": 0}]""",
    "Enmap": f"""{{"name": "points", "version": "5.9.0", "exportDate": 1700000000000, "keys": [
        {{"key": "HERE-ANA", "value": {_as_text(user="ANA", guild="HERE", points=1234.5, level=1)}}},
        {{"key": "HERE-BEN", "value": {_as_text(user="BEN", guild="HERE", points=12000, level=4)}}}]}}""",
    "Keyv": f"""[{{"key": "keyv:ANA", "value": {_as_text(value=1234.5, expires=None)}}},
        {{"key": "keyv:BEN", "value": {_as_text(value=12000, expires=None)}}}]""",
    "mongoexport": """{"_id": {"$oid": "5f1"}, "userID": {"$numberLong": "ANA"}, "serverID": "HERE", "coins": 1234.5}
        {"_id": {"$oid": "5f2"}, "userID": "BEN", "serverID": "HERE", "coins": {"$numberInt": "12000"}}""",
    "MongoDB, one id for both": """[{"_id": "AWAY-ANA", "balance": 1234.5}, {"_id": "AWAY-BEN", "balance": 12000}]""",
    "servers with members": """[{"id": "AWAY", "members": [{"user": {"id": "ANA"}, "money": 7}]},
        {"members": [{"user": {"id": "ANA"}, "money": 1234.5}, {"user": {"id": "BEN"}, "money": 12000}],
        "id": "HERE"}]""",
    "users with servers": """[{"id": "ANA", "guilds": {"HERE": {"cash": 1234.5}, "AWAY": {"cash": 7}}},
        {"id": "BEN", "guilds": {"HERE": {"cash": 12000}}}]""",
    "TinyDB": """{"_default": {"1": {"id": ANA, "coins": 1234.5}, "2": {"id": BEN, "coins": 12000}}}""",
    "phpMyAdmin": """[{"type": "header", "version": "5.2.1"}, {"type": "table", "name": "eco", "database": "bot",
        "data": [{"id": "1", "discord_id": "ANA", "money": "1234.50"},
        {"id": "2", "discord_id": "BEN", "money": "12000.00"}]}]""",
    "Nadeko": "Id,UserId,Username,TotalXp,CurrencyAmount\n1,ANA,ana,90,1234.5\n2,BEN,ben,0,12000\n",
    "PostgreSQL": "guild_id\tuser_id\tcash\tbank\nAWAY\tANA\t7\t7\nHERE\tANA\t1234.5\t\\N\nHERE\tBEN\tNULL\t12000\n",
}

# These need the menus.
PICKED = {
    "in Portuguese": (
        """{"ANA": {"carteira": 234.5, "banco": 1000, "xp": 7}, "BEN": {"carteira": 0, "banco": 12000, "xp": 1}}""",
        Choice(amounts=("carteira", "banco")),
    ),
    "sqlite3, with no header": ("1|ANA|3|1234.5\n2|BEN|9|12000\n", Choice(amounts=("D",))),
    "a cursor's rows": ("[[ANA, 234.5, 1000], [BEN, 0, 12000]]", Choice(amounts=("[2]", "[3]"))),
    "a list for each": ("""{"ANA": [234.5, 1000], "BEN": [0, 12000]}""", Choice(amounts=("[1]", "[2]"))),
    "two currencies": ("user_id,coins,points\nANA,1234.5,1\nBEN,12000,2", Choice(amounts=("coins",))),
    "gold among the items": (
        """{"ANA": {"cash": 1234.5, "items": {"gold": 3}}, "BEN": {"cash": 12000, "items": {}}}""",
        Choice(amounts=("cash",)),
    ),
    "Tatsu": (
        """{"guild_id": "AWAY", "rankings": [{"rank": 1, "score": 12000, "user_id": "BEN"},
        {"rank": 2, "score": 1234.5, "user_id": "ANA"}]}""",
        Choice(amounts=("rankings.score",)),
    ),
    "servers that are not this one": (
        """{"AWAY": {"ANA": 1234.5, "BEN": 12000}, "297910194841583999": {"ANA": 7}}""",
        Choice(player="key #2", server=str(AWAY)),
    ),
}
