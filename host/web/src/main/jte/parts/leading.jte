@import dev.parlor.core.rooms.Gathering
@import dev.parlor.core.rooms.Member
@import dev.parlor.core.rooms.Room
@import dev.parlor.wording.Language
@import java.util.OptionalInt
@param Language reader
@param Gathering gathering
@param OptionalInt skip = java.util.OptionalInt.empty()
@param boolean pausable = false
!{Room room = gathering.room(); String path = "/teacher/rooms/" + room.id();}
<details id="leading">
  <summary class="button small">@template.parts.icon("sliders-horizontal")${reader.words("web.lead")}</summary>
  <form method="post" class="card stack" data-in-place>
    <input type="hidden" name="projector">
    <div class="row">
      @if(pausable)<button id="pause" form="reply" name="pause" value="on">${reader.words("web.lead.pause")}</button>@endif
      @if(skip.isPresent())<button id="skip" form="reply" name="skip" value="${skip.getAsInt()}">${reader.words("web.lead.skip")}</button>@endif
      <button id="lock" formaction="${path}/${room.locked() ? "unlock" : "lock"}">${room.locked() ? reader.words("web.room.unlock") : reader.words("web.room.lock")}</button>
      @if(room.state() == Room.State.STARTED)<button id="end-now" formaction="${path}/end" data-ask="${reader.words("web.room.end.ask")}">${reader.words("web.room.end")}</button>@endif
    </div>
    <div class="row">
      @for(Member member : gathering.members())
        <button id="remove${member.pupil().id()}" class="small" formaction="${path}/remove/${member.pupil().id()}" aria-label="${reader.words("web.room.removeWho", member.name())}" data-ask="${reader.words("web.room.remove.ask", member.name())}"><bdi>${member.name()}</bdi>@template.parts.icon("x")</button>
      @endfor
    </div>
  </form>
</details>
