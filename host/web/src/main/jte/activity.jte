@import dev.parlor.core.rooms.Room
@import dev.parlor.engine.load.ModeInfo
@import dev.parlor.web.view.ActivityPage
@import dev.parlor.web.view.Purpose
@import dev.parlor.wording.Language
@param Language reader
@param ActivityPage page
!{Purpose purpose = page.purpose(); ModeInfo mode = page.options().mode(); String path = purpose.path(page.way());}
@template.parts.purposes(reader, page)
<section class="card">
  @template.parts.heading(reader, page.options())
  @template.parts.others(reader, page)
  @if(mode.mostSeats() > 1 && !mode.isParty() && purpose == Purpose.RUN)<p>${reader.words("web.newRoom.seats", mode.mostSeats())}</p>@endif
  @if(mode.adaptive() && purpose == Purpose.RUN)<p>${reader.words("web.activity.adaptive")}</p>@endif
  <form id="room" method="post" action="${path}" enctype="multipart/form-data" class="stack" data-in-place data-preview="${path}?preview">
    @template.parts.once()
    @for(Room room : page.sent().room().filter(any -> purpose == Purpose.RUN).stream().toList())<input type="hidden" name="room" value="${room.id()}"><p id="same-room" class="chip gold">${reader.words("web.newRoom.next", room.code())}</p>@endfor
    @template.parts.source(reader, page)
    @template.parts.fields(reader, page.options())
    @template.parts.naming(reader, page)
    <p id="open" class="row">
      @if(purpose == Purpose.PRINT)
        <button type="button" class="primary" data-print disabled="${page.preview().isEmpty()}">${reader.words(purpose.inWords())}</button>
        <button name="reshuffle">${reader.words("web.paper.again")}</button>
      @else
        <button class="primary">${reader.words("web.newRoom.open")}</button>
      @endif
    </p>
    @template.parts.preview(reader, page)
  </form>
</section>
@if(purpose == Purpose.PRINT && page.preview().isPresent())@template.parts.worksheet(reader, page.preview().get().sheet())@endif
