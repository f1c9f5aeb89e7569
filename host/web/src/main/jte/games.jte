@import dev.parlor.core.catalogs.CatalogIndex
@import dev.parlor.core.catalogs.Offer
@import dev.parlor.engine.load.Catalog
@import dev.parlor.engine.load.InstalledGame
@import dev.parlor.web.teacher.GamePages.GamesPage
@import dev.parlor.web.teacher.GamePages.Part
@import dev.parlor.wording.Language
@param Language reader
@param GamesPage page
<h1>${page.title(reader)}</h1>
<form id="installed" method="post" action="/teacher/games/installed" class="card stack">
  <h2>${reader.words("web.games.installed")}</h2>
  @template.parts.refusal(page.refusal(Part.INSTALLED))
  <ul class="rows shelf">
    @for(InstalledGame game : page.installed().games())
      !{Offer update = page.updates().get(game.id());}
      <li id="game-${game.id()}">
        <div class="titled">@template.parts.picture(reader, game)<div><b>${game.title(reader)}</b> @if(game.code().trusted())<span class="chip gold">${reader.words("web.games.trusted")}</span>@endif @template.parts.maker(reader, game.version().text(), game.maker().author(), game.maker().website(), game.maker().licence())</div></div>
        @if(update != null)<button class="small primary" form="add" name="sum" value="${update.entry().sha256()}">${update.entry().version().equals("0") ? reader.words("web.games.update") : reader.words("web.games.updateTo", update.entry().version())}</button>@endif
        @if(page.own().holds(game.file()))<button class="small" name="remove" value="${game.id()}" data-ask="${reader.words("web.games.remove.ask", game.title(reader))}">${reader.words("web.games.remove")}</button>@endif
      </li>
    @endfor
    @for(Catalog.Problem problem : page.installed().problems())
      !{String file = String.valueOf(problem.file().getFileName());}
      <li>
        <p class="warning">${reader.words("jar.unusable", file, problem.reason())}</p>
        @if(problem.isForbidden())<button class="small" name="trust" value="${file}" data-ask="${reader.words("web.games.warning")}">${reader.words("web.games.trust")}</button>@endif
        @if(page.own().holds(problem.file()))<button class="small" name="remove" value="${file}" data-ask="${reader.words("web.games.remove.ask", file)}">${reader.words("web.games.remove")}</button>@endif
      </li>
    @endfor
  </ul>
</form>
<form id="offer" method="post" action="/teacher/games/offer" class="card" data-preview="/teacher/games/offer">
  <fieldset class="field">
    <legend>${reader.words("web.games.offer")}</legend>
    <div class="picks">@for(InstalledGame game : page.installed().games())<label><input type="checkbox" name="offered" value="${game.id()}" checked="${page.offered().find(game.id()).isPresent()}"><span>${game.title(reader)}</span></label>@endfor</div>
    <small>${reader.words("web.games.offer.help")}</small>
  </fieldset>
  <noscript><button>${reader.words("web.save")}</button></noscript>
</form>
<form id="add" method="post" action="/teacher/games" enctype="multipart/form-data" class="card stack" data-in-place>
  <h2>${reader.words("web.games.add")}</h2>
  <p class="quiet">${reader.words("web.games.sealed")}</p>
  <div class="field"><label for="file">${reader.words("web.games.file")}</label><div class="row"><input id="file" name="file" type="file" accept=".jar,.java"><button id="install" class="primary">${reader.words("web.games.install")}</button></div></div>
  @template.parts.refusal(page.refusal(Part.ADD))
  <details id="consent" open="${!page.refusal(Part.ADD).isEmpty()}">
    <summary>${reader.words("web.options.more")}</summary>
    <div class="picks"><label><input id="replace" type="checkbox" name="replace"><span>${reader.words("web.games.replace")}</span></label><label><input id="trust" type="checkbox" name="trust" aria-describedby="danger"><span>${reader.words("web.games.trust")}</span></label></div>
    <p id="danger"><small>${reader.words("web.games.warning")}</small></p>
  </details>
  <ul class="rows shelf">
    @for(Offer offer : page.offers())
      !{CatalogIndex.Entry game = offer.entry(); String icon = page.icon(offer).orElse("");}
      <li>
        <div class="titled">@if(icon.isEmpty())@template.parts.initial("picture", game.title())@else<img class="picture" src="${icon}" alt="">@endif<div><b><bdi>${game.title()}</bdi></b> <bdi>${game.summary()}</bdi> @template.parts.maker(reader, game.version(), game.author(), game.website(), game.licence())@if(page.catalogs().contains(offer.catalog().toString())) <small class="maker"><bdi translate="no">${offer.catalog().toString()}</bdi></small>@endif</div></div>
        <button class="small" name="sum" value="${game.sha256()}" data-game="${game.id()}" aria-label="${reader.words("web.games.install")}: ${game.title()}">${reader.words("web.games.install")}</button>
      </li>
    @endfor
  </ul>
</form>
<section id="catalogs" class="card stack">
  <h2>${reader.words("web.games.catalogs")}</h2>
  <p class="quiet">${reader.words("web.games.catalogs.help")}</p>
  @if(!page.catalogs().isEmpty())
    <form id="added-catalogs" method="post" action="/teacher/games/catalogs" class="stack" data-in-place>
      <ul class="rows shelf">@for(String address : page.catalogs())<li><div>${address}</div><button class="small" name="remove" value="${address}">${reader.words("web.games.remove")}</button></li>@endfor</ul>
      <p><button id="ask-catalogs">${reader.words("web.games.look")}</button></p>
    </form>
  @endif
  <form id="new-catalog" method="post" action="/teacher/games/catalogs" class="field" data-in-place>
    <label for="address">${reader.words("web.games.catalogs.address")}</label>
    <div class="row"><input id="address" name="address" inputmode="url" autocapitalize="off" required><button>${reader.words("web.games.install")}</button></div>
    @template.parts.refusal(page.refusal(Part.CATALOGS))
  </form>
</section>
