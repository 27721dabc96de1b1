import type { Teams, TeamsReply } from "@quiniela/domain";
import { TeamMark, useTeam, useTeams } from "@quiniela/game-ui";
import { foldName } from "@quiniela/scoring-engine";
import { Badge, Button, Empty, icons, Note, ShowMore, Stack, TextField, useLongList } from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { RowList } from "../row-list/row-list";
import { useT } from "../texts";
import { TeamDialog } from "./team-dialog";
import styles from "./teams.module.css";

const PAGE_SIZE = 50;

export function TeamList({ teams, edited, countries }: TeamsReply & { readonly teams: Teams }): ReactNode {
  const t = useT();
  const teamOf = useTeams();
  const [query, setQuery] = useState("");
  const [opened, setOpened] = useState<string>();
  const found = Object.keys(teams)
    .map((name) => ({ name, shown: teamOf(name).shortName }))
    .filter(({ name, shown }) => foldName(`${name} ${shown}`).includes(foldName(query.trim())))
    .sort((a, b) => a.shown.localeCompare(b.shown));
  const list = useLongList(found, PAGE_SIZE);

  if (Object.keys(teams).length === 0) return <Empty icon={icons.calendar}>{t("teams.none")}</Empty>;
  return (
    <Stack>
      <Note>{t("teams.about")}</Note>
      <TextField
        type="search"
        label={t("teams.search")}
        error={found.length === 0 ? t("teams.noneFound") : undefined}
        value={query}
        onChange={setQuery}
      />
      {found.length > 0 && (
        <RowList>
          {list.visible.map(({ name }) => (
            <TeamRow key={name} name={name} isEdited={edited.includes(name)} onEdit={() => setOpened(name)} />
          ))}
        </RowList>
      )}
      <ShowMore list={list} />
      {opened !== undefined && (
        <TeamDialog
          name={opened}
          facts={teams[opened] ?? {}}
          isEdited={edited.includes(opened)}
          countries={countries}
          onClose={() => setOpened(undefined)}
        />
      )}
    </Stack>
  );
}

interface TeamRowProps {
  readonly name: string;
  readonly isEdited: boolean;
  readonly onEdit: () => void;
}

function TeamRow({ name, isEdited, onEdit }: TeamRowProps): ReactNode {
  const t = useT();
  const { shortName, code } = useTeam(name);
  return (
    <li>
      <div className={styles.team}>
        <TeamMark team={name} />
        <div>
          <strong>{shortName}</strong> {isEdited && <Badge>{t("teams.edited")}</Badge>}
          <Note>{shortName === name ? code : `${code} · ${name}`}</Note>
        </div>
        <Button variant="quiet" aria-label={t("teams.editNamed", { team: shortName })} onClick={onEdit}>
          {t("teams.edit")}
        </Button>
      </div>
    </li>
  );
}
