import common from "@quiniela/ui/locales/en";
import adjustments from "../adjustments/locales/en";
import commands from "../commands/locales/en";
import competition from "../competition/locales/en";
import data from "../data/locales/en";
import deletions from "../deletions/locales/en";
import delivery from "../delivery/locales/en";
import feed from "../feed/locales/en";
import firstRun from "../first-run/locales/en";
import groups from "../groups/locales/en";
import identity from "../identity/locales/en";
import importing from "../import/locales/en";
import invitations from "../invitations/locales/en";
import jornadaActions from "../jornada-actions/locales/en";
import jornadaForm from "../jornada-form/locales/en";
import jornadas from "../jornadas/locales/en";
import live from "../live/locales/en";
import members from "../members/locales/en";
import missing from "../missing/locales/en";
import now from "../now/locales/en";
import page from "../page/locales/en";
import pointMoves from "../point-moves/locales/en";
import questions from "../questions/locales/en";
import results from "../results/locales/en";
import season from "../season/locales/en";
import teams from "../teams/locales/en";
import typing from "../typing/locales/en";
import widget from "../widget/locales/en";

export default {
  ...common,
  ...adjustments,
  ...commands,
  ...competition,
  ...delivery,
  ...feed,
  ...firstRun,
  ...groups,
  ...identity,
  ...importing,
  ...invitations,
  ...data,
  ...deletions,
  ...jornadaActions,
  ...jornadaForm,
  ...jornadas,
  ...live,
  ...members,
  ...missing,
  ...now,
  ...page,
  ...pointMoves,
  ...questions,
  ...results,
  ...season,
  ...teams,
  ...typing,
  ...widget,
} as const;
