export default {
  "crop.zoom": "Zoom",
  "crop.x": "Left to right",
  "crop.y": "Top to bottom",
  "error.invalid_picture": "That file could not be read as a picture. Try a JPEG or a PNG.",
} as const;
