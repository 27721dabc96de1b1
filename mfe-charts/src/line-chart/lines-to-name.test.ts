import { expect, test } from "vitest";
import { linesToName } from "./lines-to-name";

const lines = Array.from("abcdefgh").map((id) => ({
  id,
  color: id !== "h" && "red",
  isMine: id === "f",
  isPicked: id === "c",
}));

test.each([
  [20, "abcdefg"],
  [4, "acdf"],
  [2, "cf"],
  [1, "f"],
])("with room for %i labels, %s are named", (room, ids) => {
  expect(
    linesToName(lines, room)
      .map(({ id }) => id)
      .join(""),
  ).toBe(ids);
});
