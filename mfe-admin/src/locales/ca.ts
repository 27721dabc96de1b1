import type { Translation } from "@quiniela/ui";
import common from "@quiniela/ui/locales/ca";
import adjustments from "../adjustments/locales/ca";
import commands from "../commands/locales/ca";
import competition from "../competition/locales/ca";
import data from "../data/locales/ca";
import deletions from "../deletions/locales/ca";
import delivery from "../delivery/locales/ca";
import feed from "../feed/locales/ca";
import firstRun from "../first-run/locales/ca";
import groups from "../groups/locales/ca";
import identity from "../identity/locales/ca";
import importing from "../import/locales/ca";
import invitations from "../invitations/locales/ca";
import jornadaActions from "../jornada-actions/locales/ca";
import jornadaForm from "../jornada-form/locales/ca";
import jornadas from "../jornadas/locales/ca";
import live from "../live/locales/ca";
import members from "../members/locales/ca";
import missing from "../missing/locales/ca";
import now from "../now/locales/ca";
import page from "../page/locales/ca";
import pointMoves from "../point-moves/locales/ca";
import questions from "../questions/locales/ca";
import results from "../results/locales/ca";
import season from "../season/locales/ca";
import teams from "../teams/locales/ca";
import typing from "../typing/locales/ca";
import widget from "../widget/locales/ca";
import type en from "./en";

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
} satisfies Translation<typeof en>;
