@import dev.parlor.engine.load.InstalledGame
@import dev.parlor.web.teacher.ComputerPages.GamesPage
@import dev.parlor.wording.Language
@param Language reader
@param GamesPage page
<h1>${page.title(reader)}</h1>
<form id="offer" method="post" action="/teacher/games/offer" class="card" data-preview="/teacher/games/offer">
  <fieldset class="field">
    <legend>${reader.words("web.games.offer")}</legend>
    <div class="picks">@for(InstalledGame game : page.games())<label><input type="checkbox" name="offered" value="${game.id()}" checked="${page.offered().find(game.id()).isPresent()}"><span>${game.title(reader)}</span></label>@endfor</div>
    <small>${reader.words("web.games.offer.help")}</small>
  </fieldset>
  <noscript><button>${reader.words("web.save")}</button></noscript>
</form>
<form id="add" method="post" action="/teacher/games" enctype="multipart/form-data" class="card stack">
  <h2>${reader.words("web.games.add")}</h2>
  <p class="warning">${reader.words("web.games.warning")}</p>
  <div class="picks"><label><input id="trusted" type="checkbox" name="trusted" required><span>${reader.words("web.games.trusted")}</span></label></div>
  @template.parts.refusal(page.refusal())
  <div class="field"><label for="file">${reader.words("web.games.file")}</label><div class="row"><input id="file" name="file" type="file" accept=".jar,.java"><button id="install" class="primary">${reader.words("web.games.install")}</button></div></div>
  @if(!page.examples().isEmpty())<h3>${reader.words("web.games.examples")}</h3>@endif
  <ul class="rows">@for(InstalledGame example : page.examples())<li><div><b>${example.title(reader)}</b> ${example.summary(reader)}</div><button class="small" name="example" value="${example.id()}">${reader.words("web.games.install")}</button></li>@endfor</ul>
</form>
