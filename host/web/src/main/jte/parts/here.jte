@import dev.parlor.core.rooms.Member
@import dev.parlor.web.view.Face
@import dev.parlor.wording.Language
@import java.util.List
@param Language reader
@param List<Member> members
<ul id="here" class="animals">
  @for(Member member : members)
    <li id="here${member.pupil().id()}">@template.parts.face(Face.of(member))<bdi>${member.name()}</bdi>@if(member.status() == Member.Status.FINISHED)@template.parts.icon("check")<span class="unseen-text">${reader.words("web.member.FINISHED")}</span>@endif</li>
  @endfor
</ul>
