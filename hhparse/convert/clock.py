"""Move a hand's time between zones. Windows has no time-zone database to ask."""

from datetime import datetime, timedelta

from hhparse.model.hand import Hand

NO_DATE = datetime(1970, 1, 1)

_FIXED = {"": 0, "UTC": 0, "GMT": 0, "BST": 1, "WEST": 1, "CEST": 2, "EEST": 3, "MSK": 3, "BRT": -3}
_FIXED |= {"EDT": -4, "EST": -5, "CDT": -5, "MDT": -6, "PDT": -7, "PST": -8}
# Rooms print these all year round, for a clock that follows summer time.
_AMERICAN = {"ET": -5, "CT": -6, "MT": -7, "PT": -8}
_EUROPEAN = {"WET": 0, "CET": 1, "EET": 2}


def local_time(hand: Hand) -> datetime | None:
    try:
        moment = datetime.fromisoformat(hand.time)
    except ValueError:
        return None
    return moment if 1000 < moment.year < 9999 else None


def utc_time(hand: Hand) -> datetime:
    """A time whose zone is not given, or not known, is left as it stands."""
    moment, zone = local_time(hand), hand.zone
    if moment is None:
        return NO_DATE
    if zone in _AMERICAN:
        hours = _AMERICAN[zone] + _is_american_summer(moment - timedelta(hours=1))
    elif zone in _EUROPEAN:
        hours = _EUROPEAN[zone] + _is_european_summer(moment - timedelta(hours=_EUROPEAN[zone] + 1))
    else:
        hours = _FIXED.get(zone, 0)
    return moment - timedelta(hours=hours)


def eastern_time(utc: datetime) -> datetime:
    standard = utc - timedelta(hours=5)
    return standard + timedelta(hours=_is_american_summer(standard))


def _is_american_summer(standard: datetime) -> bool:
    year = standard.year
    if year < 2007:
        return _sunday_from(year, 4, 1, 2) <= standard < _sunday_from(year, 10, 25, 1)
    return _sunday_from(year, 3, 8, 2) <= standard < _sunday_from(year, 11, 1, 1)


def _is_european_summer(utc: datetime) -> bool:
    return _sunday_from(utc.year, 3, 25, 1) <= utc < _sunday_from(utc.year, 10, 25, 1)


def _sunday_from(year: int, month: int, day: int, hour: int) -> datetime:
    start = datetime(year, month, day, hour)
    return start + timedelta(days=6 - start.weekday())
