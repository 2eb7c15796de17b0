"""A tournament's public message before any card is dealt on it: the sign-up, and the qualifier's standings."""

from abc import abstractmethod
from collections.abc import Hashable, Iterator
from functools import cached_property

from discord import ButtonStyle

from bot.features.tournaments.messages import standings
from bot.features.tournaments.rules import prizes
from bot.features.tournaments.rules.overview import Overview
from bot.features.tournaments.rules.prizes import FINALISTS
from bot.features.tournaments.seating.qualifying import Qualifying
from bot.features.tournaments.seating.sign_up import SignUp
from bot.features.tournaments.store.tournaments import Progress
from bot.picture.scene import AnyScene
from bot.tables.seatings.match import MIN_BET, STACK
from bot.tables.state import News, Stage
from bot.ui import names
from bot.ui.names import CardWriter
from bot.ui.parts import GOLD, button, row, table_route
from bot.ui.table import buttons, narration
from bot.ui.table.buttons import Rows
from bot.ui.table.seatings.presenter import Presenter, S
from bot.ui.words import timed, when

MAX_SHARES_LISTED = 3

# These speak of hands and bets, and of buy-ins that went back, which is not what becomes of a tournament.
SAID_OTHERWISE = (News.UNREACHABLE, News.OUT_OF_REACH, News.REFUNDED, News.CLOSED_BY_ADMIN)


class Lobby(Presenter[S]):
    def name(self) -> str:
        _ = self.words
        return _("Tournament")

    @cached_property
    def _overview(self) -> Overview | None:
        return self.view.details_as(Overview)

    @abstractmethod
    def _terms(self, shown: Overview) -> Iterator[str]: ...

    @abstractmethod
    def _field(self, shown: Overview) -> Iterator[str]: ...

    def scene(self) -> AnyScene | None:
        return standings.podium(self.words, self._overview)

    def moment(self) -> Hashable:
        """Change with each entrant who joins or finishes. A scheduled sign-up stays put, as people link to it."""
        shown, stage = self._overview, self.view.stage
        if not shown or stage is Stage.CLOSED:
            return super().moment()
        is_scheduled = stage is Stage.SIGN_UP and shown.event.plan.starts_at
        return stage, is_scheduled or (shown.counts.field, shown.counts.done)

    def colour(self) -> int:
        return GOLD if self._overview and self._overview.counts.field else super().colour()

    def _pool(self, shown: Overview) -> Iterator[str]:
        _, event = self.words, shown.event
        entry = (
            _("Buy-in **{buy_in}**", buy_in=_.number(event.plan.buy_in)) if event.plan.buy_in else _("Free to enter")
        )
        if not (event.plan.buy_in or event.house_chips):
            yield entry
            return
        shares = prizes.shares(shown.counts.field)
        more = " / …" if len(shares) > MAX_SHARES_LISTED else ""
        split = " / ".join(_.percent(float(share)) for share in shares[:MAX_SHARES_LISTED]) + more
        yield f"{entry} · " + _("Prize pool **{pool}**", pool=_.number(shown.pool))
        places = _("Places paid: {places} ({split}).", places=len(shares), split=split)
        small = [places if len(shares) > 1 else _("The winner takes it all.")]
        if event.progress is Progress.SIGNING_UP and len(prizes.shares(event.plan.size)) > len(shares):
            small.append(_("More places are paid as the field grows."))
        if event.house_chips:
            small.append(_("{amount} of the pool is from the house.", amount=_.number(event.house_chips)))
            small.append(_("The house's chips are paid only if at least two play."))
        yield "-# " + " ".join(small)

    def head(self, write: CardWriter) -> list[str]:
        _, shown = self.words, self._overview
        if not shown:
            return ["### " + _("Tournament")]
        title = "### " + _.ngettext("Tournament: {count} round", "Tournament: {count} rounds", shown.event.plan.rounds)
        return [title] if self.view.stage is Stage.CLOSED else [title, *self._pool(shown), *self._terms(shown)]

    def narration(self) -> Iterator[str]:
        _, shown = self.words, self._overview
        yield from narration.news(_, self.view, besides=SAID_OTHERWISE)
        yield from self._field(shown) if shown and self.view.stage is not Stage.CLOSED else standings.ending(_, shown)

    def closed_rows(self) -> Rows:
        shown = self._overview
        return (
            [row(standings.place_button(self.words, shown.event))]
            if shown and shown.counts.field
            else super().closed_rows()
        )


class SignUpPresenter(Lobby[SignUp]):
    def _terms(self, shown: Overview) -> Iterator[str]:
        _, plan = self.words, shown.event.plan
        yield _("Everyone starts with a stack of {stack}, apart from their balance.", stack=_.number(STACK))
        yield _("The largest stack wins. Players who tie share their places.")
        yield _("Only those who play, and stay on the server, can win.")
        if plan.size > FINALISTS:
            yield _(
                "If more than {places} enter, each plays a qualifier in private, within {length}. "
                "The best {places} then play the final.",
                places=FINALISTS,
                length=names.duration(_, plan.qualifier_seconds),
            )

    def _field(self, shown: Overview) -> Iterator[str]:
        _, plan, field = self.words, shown.event.plan, shown.counts.field
        written = _.name if self.seating.is_large else _.name_and_mention
        listed = [written(each.player.id, each.player.name) for each in shown.listed]
        players = ", ".join(["…"] * (field > len(listed)) + listed) or _("Nobody yet.")
        yield _("Signed up ({taken}/{size}): {players}", taken=field, size=plan.size, players=players)
        host = _.name(shown.organiser.id, shown.organiser.name)
        if not plan.starts_at:
            yield timed(
                _("It starts when it is full, when {host} says, or when time is up.", host=host), self.view.deadline
            )
            return
        yield f"**{_('Starts')}** · <t:{round(self.view.deadline)}:F> · {when(self.view.deadline)}"
        weekly = [_("It repeats every week, with a new sign-up.")] if plan.is_weekly else []
        yield "-# " + " ".join([_("Organised by {host}. Entrants are pinged at the start.", host=host), *weekly])

    def foot(self, can_replay: bool) -> Rows:
        _, view, shown = self.words, self.view, self._overview
        assert shown
        event = shown.event
        join = button(_("Join"), table_route(view.id, "enter", event.id), ButtonStyle.primary)
        start = button(
            _("Start"), table_route(view.id, "host", event.id, "start"), ButtonStyle.success, shown.counts.field > 1
        )
        cancel = button(_("Cancel"), table_route(view.id, "host", event.id, "cancel"))
        add = (
            None
            if event.plan.is_practice
            else button(_("Add to the pool"), table_route(view.id, "pool-form", event.id))
        )
        return [
            row(join, buttons.leave(_, view), None if event.plan.starts_at else start),
            row(buttons.rules(_, view), add, cancel),
        ]


class QualifyingPresenter(Lobby[Qualifying]):
    def _terms(self, shown: Overview) -> Iterator[str]:
        _ = self.words
        yield _("**The qualifier is open.** Press **Play** for your rounds, at a table that only you see.")
        yield "-# " + _(
            "Each unplayed round costs {amount}, which the standings count already.", amount=_.number(MIN_BET)
        )

    def _field(self, shown: Overview) -> Iterator[str]:
        _, listed = self.words, [standings.line(self.words, each) for each in shown.listed]
        yield from ("### " + _("Standings"), *(listed[:FINALISTS] or [_("Nobody yet.")]))
        if beyond := listed[FINALISTS:]:
            yield from ("-# ✂️ " + _("The cut for the final. In a tie, whoever got there first goes through."), *beyond)
        yield _("Finished: {done} of {field}", done=_.count(shown.counts.done), field=_.count(shown.counts.field))
        yield standings.deadline(_, shown.event)

    def foot(self, can_replay: bool) -> Rows:
        _, shown = self.words, self._overview
        assert shown
        return [
            row(
                standings.play_button(_, shown.event),
                standings.place_button(_, shown.event),
                buttons.rules(_, self.view),
            ),
        ]
