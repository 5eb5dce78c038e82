"""Commands for the campaign and the GM's tables."""

from bot.cogs.campaigns.ability import AbilityCog
from bot.cogs.campaigns.campaign import CampaignCog
from bot.cogs.campaigns.gear import GearCog
from bot.cogs.campaigns.rules import RulesCog
from bot.cogs.campaigns.standings import StandingsCog

COGS = (AbilityCog, GearCog, RulesCog, CampaignCog, StandingsCog)
