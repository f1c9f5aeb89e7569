@import dev.parlor.core.rooms.Gathering
@import dev.parlor.web.view.Face
@import dev.parlor.wording.Language
@param Language reader
@param Gathering gathering
@if(!gathering.wins().isEmpty())
  <h2>${reader.words("web.room.wins")}</h2>
  <ol id="wins" class="row">@for(Gathering.Wins each : gathering.wins())<li class="chip gold">@template.parts.face(Face.of(each.member()))<bdi>${each.member().name()}</bdi> @template.parts.icon("trophy")${each.count()}</li>@endfor</ol>
@endif
