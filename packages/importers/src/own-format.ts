// What the pool's own exports share with the readers that take them back.
export { RESULT_COLUMNS } from "./formats/read-own-results";
export { TITLES, type Titles } from "./titles";
