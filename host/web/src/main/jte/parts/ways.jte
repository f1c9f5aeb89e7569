@import dev.parlor.wording.Language
@import dev.parlor.engine.load.InstalledGame
@import dev.parlor.engine.load.ModeInfo
@import dev.parlor.web.view.Purpose
@import dev.parlor.web.view.Way
@import java.util.List
@param Language reader
@param List<InstalledGame> games
@param Purpose purpose
@param String query
<div class="games">
  @for(InstalledGame game : games.stream().filter(any -> any.modes().stream().anyMatch(purpose::suits)).toList())
    <section class="card">
      <div class="titled small">@template.parts.picture(reader, game)<h3>${game.title(reader)}</h3></div>
      @for(ModeInfo mode : game.menu())@if(purpose.suits(mode))<a class="mode" href="${purpose.path(new Way(game, mode))}${query}"><b>${game.labels(reader).name(mode.id())}</b> ${game.labels(reader).summary(mode)}</a>@endif@endfor
    </section>
  @endfor
</div>
