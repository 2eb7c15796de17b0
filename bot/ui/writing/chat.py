"""What has come under a table's message in its channel."""

from collections import Counter, deque

BURIED_UNDER = 8  # messages
MAX_ASKERS = 100  # people whose private replies are counted; the earliest is forgotten


class Chat:
    def __init__(self) -> None:
        self._public: deque[int] = deque(maxlen=2 * BURIED_UNDER)
        self._private: Counter[int] = Counter()  # by the one person who sees them
        self._is_counted = False  # not after a restart, nor where the bot is told of no message

    def start_counting(self, is_told: bool) -> None:
        """Count afresh under a table that has just been posted. `is_told` says whether the bot hears of messages."""
        self._is_counted = is_told
        self._private.clear()

    def note_message(self, message_id: int) -> None:
        if message_id not in self._public:
            self._public.append(message_id)

    def note_deleted(self, message_id: int) -> None:
        if message_id in self._public:
            self._public.remove(message_id)

    def note_private(self, user_id: int) -> None:
        self._private[user_id] += 1
        if len(self._private) > MAX_ASKERS:
            del self._private[next(iter(self._private))]

    def is_buried(self, message_id: int) -> bool:
        return sum(each > message_id for each in self._public) >= BURIED_UNDER

    def depth(self, message_id: int, user_id: int, channels_last: int | None) -> int:
        """Return how many messages one person has under the table. Where that is not known, it counts as buried."""
        if not self._is_counted and channels_last != message_id:
            return BURIED_UNDER
        return self._private[user_id] + sum(each > message_id for each in self._public)
