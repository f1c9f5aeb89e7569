@import dev.parlor.wording.Language
@import dev.parlor.web.view.Frame
@param Language reader
@param Frame frame
<!doctype html>
<html lang="${reader.spoken().toLanguageTag()}">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="color-scheme" content="light dark">
  <title>${frame.page().title(reader)} · ${reader.words("parlor")}</title>
  <link rel="icon" href="/icon.svg">
  <link rel="preload" href="/assets/nunito-latin.woff2" as="font" type="font/woff2" crossorigin>
  <link rel="stylesheet" href="/parlor.css">
  <link rel="stylesheet" href="/assets/match.css">
  <link rel="stylesheet" href="/assets/boards.css">
  <link rel="stylesheet" href="/assets/pages.css">
  <link rel="stylesheet" href="/assets/animal.css">
  <link rel="stylesheet" href="/assets/together.css">
  <link rel="stylesheet" href="/assets/school.css">
  <link rel="stylesheet" href="/assets/paper.css">
  @if(frame.page().refresh().isPresent())<noscript><meta http-equiv="refresh" content="${frame.page().refresh().getAsLong()}"></noscript>@endif
  <script src="/parlor.js" type="module"></script>
</head>
<body>
<div id="page">@template.body(reader, frame)</div>
<p id="toast" role="status" data-offline="${reader.words("web.reconnecting")}" data-unsent="${reader.words("web.unsent")}" hidden></p>
<div id="spoken" class="unseen-text" role="status"></div>
</body>
</html>
