export const bin = "M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13M10.5 11v5.5M13.5 11v5.5";
export const calendar = "M4 6h16v14H4zM4 10.5h16M8 3.5v4M16 3.5v4";
export const chart = "M4 4v16h16M8 15l3.5-5 3.5 3 4.5-6.5";
export const check = "M5 12.5l4.5 4.5L19 7.5";
export const chevronDown = "M6 9l6 6 6-6";
export const chevronLeft = "M15 6l-6 6 6 6";
export const chevronRight = "M9 6l6 6-6 6";
export const chevronUp = "M6 15l6-6 6 6";
export const close = "M6 6l12 12M18 6L6 18";
export const lock = "M5.5 11h13v9h-13zM8.5 11V8a3.5 3.5 0 017 0v3";
export const minus = "M5 12h14";
export const more = "M4.5 12h1M11.5 12h1M18.5 12h1";
export const page = "M6 3.5h12v17H6zM9.5 8h5M9.5 12h5M9.5 16h2.5";
export const person = "M12 4a4 4 0 100 8 4 4 0 000-8zM4.5 20.5a7.5 5.5 0 0115 0";
export const plus = "M12 5v14M5 12h14";
export const swap = "M5 8h14M15 4l4 4-4 4M19 16H5M9 12l-4 4 4 4";
export const trophy =
  "M7.5 4h9v5a4.5 4.5 0 01-9 0zM7.5 6H4c0 3 1.5 4.5 3.7 4.7M16.5 6H20c0 3-1.5 4.5-3.7 4.7M12 13.5V20M8.5 20h7";
