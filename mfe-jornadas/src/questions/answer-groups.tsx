import type { AnswerGroup, PoolPlayer } from "@quiniela/domain";
import { Avatar, useTeam } from "@quiniela/game-ui";
import { useSession } from "@quiniela/host";
import { Badge, Button, Icon, icons, Note, ShowMore, useLongList } from "@quiniela/ui";
import type { ReactNode } from "react";
import styles from "./answer-groups.module.css";
import { ChoiceMark } from "./choice-mark";
import { useT } from "./texts";

const GROUPS_AT_A_TIME = 8;
const NAMES_AT_FIRST = 8;
const MORE_NAMES = 50;

type Group = AnswerGroup<PoolPlayer>;

/** Who chose what. The reader's own choice, and their name, are never among what is folded away. */
export function AnswerGroups({ groups }: { readonly groups: readonly Group[] }): ReactNode {
  const t = useT();
  const me = useSession();
  const made = groups.filter(({ players }) => players.length > 0);
  const list = useLongList(made, GROUPS_AT_A_TIME, ({ players }) => players.some(({ id }) => id === me.id));
  if (made.length === 0) return <Note>{t("answers.nobody")}</Note>;
  return (
    <div>
      <ul aria-label={t("answers.title")}>
        {list.visible.map((group) => (
          <GroupRow key={group.choice} group={group} myId={me.id} />
        ))}
      </ul>
      <ShowMore list={list} />
    </div>
  );
}

function GroupRow({ group, myId }: { readonly group: Group; readonly myId: string }): ReactNode {
  const t = useT();
  const { choice, isRight, players } = group;
  const named = useLongList(players, MORE_NAMES, ({ id }) => id === myId, NAMES_AT_FIRST);
  return (
    <li className={styles.group}>
      <div className={styles.choice}>
        <ChoiceMark choice={choice} />
        <strong>{useTeam(choice).name}</strong>{" "}
        {isRight && (
          <Badge tone="exact">
            <Icon path={icons.check} size={14} />
            {t("answers.right")}
          </Badge>
        )}{" "}
        <small>{t("answers.count", { count: players.length })}</small>
      </div>{" "}
      <div className={styles.players}>
        {named.visible.map((player) => (
          <span key={player.id}>
            <Avatar player={player} />
            <bdi>{player.name}</bdi> {player.id === myId && (
              <Badge tone="solid">{t("common.you")}</Badge>
            )}{" "}
          </span>
        ))}
        {named.remaining > 0 && (
          <Button variant="quiet" onClick={named.showMore}>
            {t("answers.more", { count: named.remaining })}
          </Button>
        )}
      </div>
    </li>
  );
}
