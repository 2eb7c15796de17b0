"""What the core stores, in two parts: play and the ledger go before the features' tables, and players after them."""

from bot.store import audit
from bot.store.casinos.admin_log import AdminAction
from bot.store.ledger import DELETED, WALLET
from bot.store.stored_data import (
    HERE_OR_EVERYWHERE,
    IMPERSONAL,
    OF_THE_PLAYER,
    DeletionStage,
    Exempt,
    StoredData,
    StoredTable,
    download_whole,
    purge_by_key,
    server_table,
)

HISTORY_SECTIONS = "movements", "bets", "rounds"  # these can be very long, so they end a download

_WALLET = f"(SELECT id FROM accounts WHERE {OF_THE_PLAYER} AND purse = '{WALLET}')"
_DELETED_WALLET = f"(SELECT id FROM accounts WHERE {OF_THE_PLAYER} AND purse = '{DELETED}')"
_SOME_TABLES = "SELECT id FROM tables WHERE guild_id = :guild_id ORDER BY channel_id, id LIMIT :limit"
_SOME_ACCOUNTS = "SELECT id FROM accounts WHERE guild_id = :guild_id LIMIT :limit"

_TABLES = StoredTable(
    "tables",
    download={
        "phrases": """SELECT channel_id, json_extract(state, '$.phrases."' || :user_id || '"') AS phrase FROM tables
            WHERE guild_id = :guild_id AND instr(state, :user_id)
                AND CASE WHEN json_valid(state) THEN phrase NOT NULL END""",
        "solo_table": """SELECT round, used_at,
                CASE WHEN json_valid(state) THEN json_extract(state, '$.last_bets') END AS last_bets
            FROM tables WHERE guild_id = :guild_id AND owner_id = :user_id AND seating = 'solo'""",
    },
    deletion={
        DeletionStage.LAST: ("DELETE FROM tables WHERE guild_id = :guild_id AND owner_id = :user_id AND NOT is_open",)
    },
    purge=(
        f"DELETE FROM stakes WHERE table_id IN ({_SOME_TABLES})",
        f"DELETE FROM tables WHERE id IN ({_SOME_TABLES})",
    ),
)

_STAKES = StoredTable(
    "stakes",
    download={
        "stakes": "SELECT channel_id, table_id, stakes.round, amount FROM stakes JOIN tables ON id = table_id "
        f"WHERE account_id = {_WALLET}"
    },
    deletion=Exempt("A deletion waits until the player has no stake."),
    purge=Exempt("Stakes go in the same slice as their tables, so that the audit passes between slices."),
)

_PLAYS = StoredTable(
    "plays",
    download={
        "rounds": "SELECT id, channel_id, number, at, seat, balance, coalesce(plays.record, rounds.record) AS record "
        "FROM plays CROSS JOIN rounds ON id = round_id WHERE plays.guild_id = :guild_id AND user_id = :user_id "
        "ORDER BY round_id"
    },
    deletion={
        DeletionStage.SLICED: (
            f"DELETE FROM plays WHERE {OF_THE_PLAYER} "
            f"AND round_id IN (SELECT round_id FROM plays WHERE {OF_THE_PLAYER} LIMIT :limit)",
        )
    },
    purge=purge_by_key("plays", "guild_id, user_id, round_id"),
)

_ENTRIES = StoredTable(  # before the accounts, as one account can have too many entries to take with it
    "entries",
    download={
        section: "SELECT id, amount, reason, at, other_id, note FROM entries "
        f"WHERE account_id = {_WALLET} AND in_play = {in_play} ORDER BY id"
        for section, in_play in (("movements", 0), ("bets", 1))
    },
    deletion={
        DeletionStage.SLICED: (
            "DELETE FROM entries WHERE id IN "
            f"(SELECT id FROM entries WHERE account_id = {_DELETED_WALLET} LIMIT :limit)",
            "UPDATE entries SET other_id = NULL WHERE id IN (SELECT id FROM entries WHERE other_id = :user_id "
            "AND (SELECT guild_id FROM accounts WHERE id = account_id) = :guild_id LIMIT :limit)",
        )
    },
    purge=(
        f"DELETE FROM entries WHERE id IN (SELECT id FROM entries WHERE account_id IN ({_SOME_ACCOUNTS}) LIMIT :limit)",
    ),
)

_ACCOUNTS = StoredTable(
    "accounts",
    download=download_whole("accounts"),
    deletion={
        DeletionStage.FIRST: (f"UPDATE accounts SET purse = '{DELETED}' WHERE id = {_WALLET}",),
        DeletionStage.LAST: (f"DELETE FROM accounts WHERE id = {_DELETED_WALLET}",),
    },
    purge=(f"DELETE FROM accounts WHERE id IN ({_SOME_ACCOUNTS})",),
)

_BANS = StoredTable(
    "bans",
    download=download_whole("bans"),
    deletion=Exempt("Deleting one's data must not lift a ban."),
    purge=purge_by_key("bans", "guild_id, user_id"),
)

_ADMIN_LOG = StoredTable(
    "admin_log",
    download={
        "admin_log": "SELECT at, deed, amount, note, CASE admin_id WHEN :user_id THEN admin_name END AS admin_name "
        "FROM admin_log WHERE +guild_id = :guild_id "
        "AND (user_id = :user_id OR other_id = :user_id OR admin_id = :user_id) ORDER BY id"
    },
    deletion={  # the log keeps who took each action and why, and whom a ban or a removal was of
        DeletionStage.OUTSIDE_PLAY: tuple(
            f"""UPDATE admin_log SET {column} = NULL WHERE id IN (
                SELECT id FROM admin_log WHERE {column} = :user_id AND {HERE_OR_EVERYWHERE}
                    AND deed NOT IN ('{AdminAction.BAN}', '{AdminAction.UNBAN}', '{AdminAction.REMOVE}')
                LIMIT :limit)"""
            for column in ("user_id", "other_id")
        )
    },
    purge=purge_by_key("admin_log", "id"),
)

_PLAYERS = StoredTable(
    "players",
    download=download_whole("players"),
    deletion={
        DeletionStage.LAST: (f"DELETE FROM players WHERE {OF_THE_PLAYER}",)
    },  # until then, it says there is more to do
    purge=purge_by_key("players", "guild_id, user_id"),
)

_ERASED = StoredTable(
    "erased",
    download=Exempt("A mark exists only for someone who is no longer a player, under a hash of their id."),
    deletion=Exempt("A mark is what a deletion leaves."),
    purge=purge_by_key("erased", "guild_id, mark"),
)

_ENDS_A_PURGE = Exempt("The purge's last slice deletes it.")

BEFORE_FEATURES = StoredData(tables=(_TABLES, _STAKES, _PLAYS, _ENTRIES, _ACCOUNTS), audits=(audit.faults,))
AFTER_FEATURES = StoredData(
    tables=(
        server_table("rounds", "id"),  # its records name seats, and only `plays` says who sat in them
        server_table("shoes", "rowid"),
        server_table("house_rules", "guild_id, channel_id"),
        _BANS,
        _ADMIN_LOG,
        _PLAYERS,
        _ERASED,
        StoredTable("guilds", IMPERSONAL, IMPERSONAL, _ENDS_A_PURGE),
        StoredTable("jobs", IMPERSONAL, IMPERSONAL, _ENDS_A_PURGE),
    )
)
