@import dev.parlor.wording.Language
@import dev.parlor.school.paper.Worksheet
@param Language reader
@param Worksheet sheet
@param String style
<!doctype html>
<html lang="${reader.spoken().toLanguageTag()}">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${sheet.title()}</title>
  $unsafe{"<style>" + style + "</style>"}
</head>
<body><main>@template.parts.worksheet(reader, sheet)</main></body>
</html>
