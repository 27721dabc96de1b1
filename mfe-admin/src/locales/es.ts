import type { Translation } from "@quiniela/ui";
import common from "@quiniela/ui/locales/es";
import adjustments from "../adjustments/locales/es";
import commands from "../commands/locales/es";
import competition from "../competition/locales/es";
import data from "../data/locales/es";
import deletions from "../deletions/locales/es";
import delivery from "../delivery/locales/es";
import feed from "../feed/locales/es";
import firstRun from "../first-run/locales/es";
import groups from "../groups/locales/es";
import identity from "../identity/locales/es";
import importing from "../import/locales/es";
import invitations from "../invitations/locales/es";
import jornadaActions from "../jornada-actions/locales/es";
import jornadaForm from "../jornada-form/locales/es";
import jornadas from "../jornadas/locales/es";
import live from "../live/locales/es";
import members from "../members/locales/es";
import missing from "../missing/locales/es";
import now from "../now/locales/es";
import page from "../page/locales/es";
import pointMoves from "../point-moves/locales/es";
import questions from "../questions/locales/es";
import results from "../results/locales/es";
import season from "../season/locales/es";
import teams from "../teams/locales/es";
import typing from "../typing/locales/es";
import widget from "../widget/locales/es";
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
